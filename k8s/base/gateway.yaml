# Each port is that of a Traefik entry point, as its Helm chart sets them, and not the public one.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: kickabout
spec:
  gatewayClassName: traefik
  listeners:
    - name: https
      protocol: HTTPS
      port: 8443
      hostname: play.example.org
      tls:
        mode: Terminate
        certificateRefs:
          - group: ""
            kind: Secret
            name: kickabout-tls
    - name: http
      protocol: HTTP
      port: 8000
      hostname: play.example.org
