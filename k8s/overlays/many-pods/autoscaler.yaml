apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: kickabout
  labels:
    app.kubernetes.io/name: kickabout
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: StatefulSet
    name: kickabout
  minReplicas: 2
  # No more than there are nodes.
  maxReplicas: 8
  metrics:
    # Below the load at which a pod turns rooms away.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 60
  behavior:
    # Each pod that goes pauses its matches.
    scaleDown:
      stabilizationWindowSeconds: 1800
      policies:
        - type: Pods
          value: 1
          periodSeconds: 300
