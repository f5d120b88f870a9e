# A PostgreSQL database that you provide, named by `database-url` in the Secret `kickabout`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
patches:
  - path: database.yaml
