apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: kickabout
spec:
  template:
    spec:
      volumes:
        - name: data
          emptyDir: null
          persistentVolumeClaim:
            claimName: kickabout
