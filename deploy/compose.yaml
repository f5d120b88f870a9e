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
    image: traefik:v3.7.1
    # The second lets it read ./traefik, whoever owns that.
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE]
    environment:
      DOMAIN: ${DOMAIN:?set it to the public name of this host, such as DOMAIN=play.example.org}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./traefik:/etc/traefik:ro
      - certificates:/certificates
    ulimits:
      # Two for each player.
      nofile: 131072

volumes:
  data:
  certificates:
