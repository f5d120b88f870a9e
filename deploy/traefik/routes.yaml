# Traefik reads this as a Go template, comments too. docs/operate/site.md explains the variables.
# {{ $host := printf "Host(`%s`)" (env "DOMAIN") }}
# {{ $base := env "KICKABOUT_BASE_PATH" | trimAll "/" | printf "/%s" | trimSuffix "/" | regexQuoteMeta }}
# {{ $site := printf "%s && PathRegexp(`^%s(/|$)`)" $host $base }}
http:
  routers:
    # The page, /ws, /.wrtc and the admin API, for whoever has not signed in.
    kickabout:
      entryPoints: [websecure]
      rule: '{{ $site }}'
      middlewares: [no-forged-user]
      service: kickabout
      tls:
        certResolver: letsencrypt
    # {{ if env "SIGN_IN_URL" }}
    # Its rule is the longer, so it is tried first.
    kickabout-signed-in:
      entryPoints: [websecure]
      rule: '{{ $site }} && (PathRegexp(`^{{ $base }}/sign-in`) || HeaderRegexp(`Cookie`, `(^|; ){{ env "SIGN_IN_COOKIE" | regexQuoteMeta }}=`))'
      middlewares: [no-forged-user, sign-in]
      service: kickabout
      tls:
        certResolver: letsencrypt
    # {{ end }}
    kickabout-redirect:
      entryPoints: [web]
      rule: '{{ $site }}'
      middlewares: [to-https]
      service: noop@internal

  middlewares:
    # The server believes these from Traefik, so every route to it must have this.
    no-forged-user:
      headers:
        customRequestHeaders:
          Remote-User: ""
          Remote-Name: ""
          Remote-Groups: ""
    # {{ if env "SIGN_IN_URL" }}
    sign-in:
      forwardAuth:
        address: '{{ env "SIGN_IN_URL" }}'
        authResponseHeaders: [Remote-User, Remote-Name, Remote-Groups]
    # {{ end }}
    to-https:
      redirectScheme:
        scheme: https
        permanent: true

  services:
    kickabout:
      loadBalancer:
        servers:
          - url: '{{ env "KICKABOUT_UPSTREAM" | default "http://kickabout:9001" }}'
