# Traefik's static settings. Routes come from a file, so it needs no Docker socket.
global:
  checkNewVersion: false
  sendAnonymousUsage: false

entryPoints:
  web:
    address: ":80"
  websecure:
    address: ":443"

providers:
  file:
    filename: /etc/traefik/routes.yaml

certificatesResolvers:
  letsencrypt:
    acme:
      storage: /certificates/acme.json
      tlsChallenge: {}

log:
  level: INFO
