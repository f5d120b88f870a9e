apiVersion: v1
kind: Namespace
metadata:
  name: kickabout
  labels:
    # Only this level allows a hostPort. In all else the pod meets `restricted`.
    pod-security.kubernetes.io/enforce: privileged
    pod-security.kubernetes.io/audit: restricted
