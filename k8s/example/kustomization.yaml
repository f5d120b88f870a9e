# Copy this folder to k8s/site, and put in your own values. See docs/operate/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  # Or ../overlays/postgres, or ../overlays/many-pods.
  - ../overlays/sqlite
images:
  # A release's image, or your own. Give each build a new tag, since a node keeps the image that it has.
  - name: kickabout
    newName: registry.example.org/kickabout
    newTag: 0.1.0
patches:
  - target:
      kind: Gateway
    patch: |
      - {op: replace, path: /spec/listeners/0/hostname, value: games.example.org}
      - {op: replace, path: /spec/listeners/1/hostname, value: games.example.org}
  # Leave this out if players can reach every node at its own address.
  - path: public-address.yaml
