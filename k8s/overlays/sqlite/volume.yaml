apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: kickabout
  labels:
    app.kubernetes.io/name: kickabout
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 5Gi
