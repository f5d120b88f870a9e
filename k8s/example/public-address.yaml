# Advertises a fixed address or name in place of the node's own, which in most clouds is private.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: kickabout
spec:
  template:
    spec:
      # The node that UDP port 10000 of that address leads to.
      nodeSelector:
        kickabout/udp: "true"
      containers:
        - name: kickabout
          env:
            - name: KICKABOUT_ADVERTISE
              value: 203.0.113.7
              valueFrom: null
