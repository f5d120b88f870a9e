apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: kickabout
spec:
  # The autoscaler sets it.
  replicas: null
  # A pod ends before its successor starts, so a rollout needs no spare node for the hostPort.
  updateStrategy:
    type: RollingUpdate
  # Matches that have just moved get to play before their new pod goes too.
  minReadySeconds: 30
  template:
    spec:
      containers:
        - name: kickabout
          env:
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
            # For IPv6, write "[$(POD_IP)]:9001".
            - name: KICKABOUT_PEER_ADDR
              value: $(POD_IP):9001
          # Play goes on until Traefik has dropped the pod, so that players reconnect to another.
          lifecycle:
            preStop:
              sleep:
                seconds: 5
          resources:
            requests:
              cpu: "1"
