apiVersion: v1
kind: Service
metadata:
  name: kickabout
spec:
  selector:
    app.kubernetes.io/name: kickabout
  ports:
    - name: http
      port: 80
      targetPort: http
