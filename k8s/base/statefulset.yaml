# An SQLite file takes one server, and a node's UDP port one pod. A StatefulSet starts a pod only once
# the last has ended. A Deployment, even with Recreate, overlaps them after an eviction.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: kickabout
spec:
  replicas: 1
  serviceName: kickabout
  # The default would never replace a pod that a wrong setting keeps from becoming ready.
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      app.kubernetes.io/name: kickabout
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kickabout
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9002"
    spec:
      automountServiceAccountToken: false
      # These would be variables named KICKABOUT_*, like the settings.
      enableServiceLinks: false
      # The server saves its rooms and ends within 5 s.
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: kickabout
          # Your kustomization gives the registry and the tag, as k8s/example does.
          image: kickabout
          env:
            - name: KICKABOUT_ADVERTISE
              valueFrom:
                fieldRef:
                  fieldPath: status.hostIP
            - name: KICKABOUT_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  name: kickabout
                  key: admin-token
            - name: KICKABOUT_DATA_DIR
              value: /var/lib/kickabout
            - name: KICKABOUT_TRUSTED_PROXY
              value: private
            - name: KICKABOUT_METRICS_LISTEN
              value: 0.0.0.0:9002
            - name: KICKABOUT_LOG_FORMAT
              value: json
          ports:
            - name: http
              containerPort: 9001
            - name: metrics
              containerPort: 9002
            # UDP goes around Traefik, whose Gateway has no UDPRoute.
            - name: udp
              protocol: UDP
              containerPort: 10000
              hostPort: 10000
          # Resumed matches wait only seconds for their players, so the pod must be ready at once.
          startupProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 1
            failureThreshold: 300
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 1
            timeoutSeconds: 3
            failureThreshold: 5
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
            # None for CPU: throttling stops a process for several ticks at a time.
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: data
              mountPath: /var/lib/kickabout
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: data
          emptyDir: {}
        - name: tmp
          emptyDir: {}
