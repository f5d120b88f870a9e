apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kickabout
  labels:
    app.kubernetes.io/name: kickabout
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: kickabout
