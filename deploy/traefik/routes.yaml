# Traefik reads this as a Go template. One route carries the page, /ws, /.wrtc and the admin API.
http:
  routers:
    kickabout:
      entryPoints: [websecure]
      rule: 'Host(`{{ env "DOMAIN" }}`)'
      service: kickabout
      tls:
        certResolver: letsencrypt
    kickabout-redirect:
      entryPoints: [web]
      rule: 'Host(`{{ env "DOMAIN" }}`)'
      middlewares: [to-https]
      service: noop@internal

  middlewares:
    to-https:
      redirectScheme:
        scheme: https
        permanent: true

  services:
    kickabout:
      loadBalancer:
        servers:
          - url: '{{ env "KICKABOUT_UPSTREAM" | default "http://kickabout:9001" }}'
