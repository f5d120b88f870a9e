apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: kickabout
spec:
  template:
    spec:
      containers:
        - name: kickabout
          env:
            - name: KICKABOUT_DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: kickabout
                  key: database-url
