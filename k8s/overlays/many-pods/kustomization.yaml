# Two or more pods on one PostgreSQL, each on a node of its own. See docs/operate/scaling.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kickabout
resources:
  - ../postgres
  - autoscaler.yaml
  - disruption-budget.yaml
patches:
  - path: pods.yaml
