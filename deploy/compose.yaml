# Kickabout behind Traefik, with a certificate from Let's Encrypt. See docs/operate/deploy.md.
#   echo DOMAIN=play.example.org > .env && docker compose up -d
# The name is fixed so that a newer copy of this folder finds the same volumes.
name: kickabout

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  kickabout:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args: [KICKABOUT_COMMIT]
    # Every `up` builds, so the image is never older than the files here.
    pull_policy: build
    # Any other setting of docs/operate/configuration.md can go beside DOMAIN.
    env_file:
      - path: .env
        required: false
    environment:
      KICKABOUT_ADVERTISE: ${KICKABOUT_ADVERTISE:-${DOMAIN:-}}
      KICKABOUT_UDP: ${KICKABOUT_UDP:-[::]:10000}
      # Port 9001 is not published, so players reach it only through Traefik.
      KICKABOUT_TRUSTED_PROXY: private
      KICKABOUT_METRICS_LISTEN: 0.0.0.0:9002
    ports:
      # UDP goes around Traefik, which forgets a session after 3 s of silence.
      - 10000:10000/udp
    volumes:
      - data:/var/lib/kickabout
    tmpfs: [/tmp]
    ulimits:
      nofile: 65536

  traefik:
    <<: *service
    # Its patches come every few weeks with security fixes, and `docker compose pull` takes the newest.
    image: traefik:v3.7
    # The second lets it read ./traefik, whoever owns that.
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE]
    environment:
      DOMAIN: ${DOMAIN:?set it to the public name of this host, such as DOMAIN=play.example.org}
      # For a sub-path and a sign-in; see docs/operate/site.md.
      KICKABOUT_BASE_PATH: ${KICKABOUT_BASE_PATH:-}
      SIGN_IN_URL: ${SIGN_IN_URL:-}
      SIGN_IN_COOKIE: ${SIGN_IN_COOKIE:-}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./traefik:/etc/traefik:ro
      - certificates:/certificates
    ulimits:
      # Two for each player.
      nofile: 131072

networks:
  default:
    # Without it Docker relays IPv6 from an address of its own, and those players share its limits.
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        # Any private one will do. Docker before 27 cannot choose.
        - subnet: fd6b:1c4a:b007::/64

volumes:
  data:
  certificates:
