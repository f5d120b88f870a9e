# SQLite on a volume, which must be a disk and not a network file system.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kickabout
resources:
  - ../../base
  - volume.yaml
patches:
  - path: mount.yaml
