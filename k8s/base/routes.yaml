# One rule carries the page, /ws, /.wrtc and the admin API. The host name is the Gateway's.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: kickabout
spec:
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: kickabout
      sectionName: https
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      backendRefs:
        - group: ""
          kind: Service
          name: kickabout
          port: 80
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: kickabout-redirect
spec:
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: kickabout
      sectionName: http
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      filters:
        - type: RequestRedirect
          requestRedirect:
            scheme: https
            statusCode: 301
