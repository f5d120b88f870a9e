# One pod with no lasting storage: deploy an overlay. See docs/operate/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kickabout
labels:
  - pairs:
      app.kubernetes.io/name: kickabout
resources:
  - namespace.yaml
  - statefulset.yaml
  - service.yaml
  - gateway.yaml
  - routes.yaml
