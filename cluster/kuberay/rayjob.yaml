# A sweep on Kubernetes, with KubeRay 1.5.1 or later. Build the Dockerfile beside this file, put the
# image's name below, and run `kubectl apply -f rayjob.yaml`.
# At its largest it asks for 92 CPUs, 312 GiB and 8 GPUs, at whatever your nodes cost.
# The results outlive the job on the volume. To resume: `kubectl delete rayjob tldt`, and apply again.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: tldt-results
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 50Gi}
---
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: tldt
spec:
  entrypoint: tldt sweep tldt_5shot --out /results/tldt_5shot --node-timeout 20m
  shutdownAfterJobFinishes: true
  # If the head is lost, a new cluster resumes from the ledger.
  backoffLimit: 2
  rayClusterSpec:
    rayVersion: "2.61.0"
    enableInTreeAutoscaling: true
    # Long enough for a GPU pod to outlast the driver's loading of the data.
    autoscalerOptions: {idleTimeoutSeconds: 300}
    authOptions: {mode: token}
    headGroupSpec:
      # Reachable from inside the Kubernetes cluster only.
      serviceType: ClusterIP
      rayStartParams: {num-cpus: "0"}
      template:
        spec:
          securityContext: {fsGroup: 1000}
          containers:
            - name: ray-head
              image: &image tldt:latest
              env:
                - {name: TLDT_CACHE, value: /results/cache}
                # The sweep asks for a GPU pod, and waits this many seconds before it does without.
                - {name: TLDT_GPU_WAIT, value: "600"}
                # For a gated encoder: kubectl create secret generic tldt-hf --from-file=token=FILE
                - name: HF_TOKEN
                  valueFrom:
                    secretKeyRef: {name: tldt-hf, key: token, optional: true}
              resources:
                requests: {cpu: "4", memory: 16Gi}
                limits: {cpu: "4", memory: 16Gi}
              volumeMounts:
                - {name: results, mountPath: /results}
          volumes:
            - name: results
              persistentVolumeClaim: {claimName: tldt-results}
    workerGroupSpecs:
      # One from the start, which is how the sweep learns its size.
      - groupName: cpu
        replicas: 1
        minReplicas: 1
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec:
            # To get processors with bf16, add a nodeSelector for a pool such as m7a or c3d.
            containers:
              - name: ray-worker
                image: *image
                resources:
                  requests: {cpu: "14", memory: 42Gi}
                  limits: {cpu: "14", memory: 42Gi}
      # None from the start: the job would wait for it for ever on a cluster without GPUs.
      - groupName: gpu
        replicas: 0
        minReplicas: 0
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec:
            tolerations:
              - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
            containers:
              - name: ray-worker
                image: *image
                resources:
                  requests: {cpu: "8", memory: 32Gi, nvidia.com/gpu: "2"}
                  limits: {cpu: "8", memory: 32Gi, nvidia.com/gpu: "2"}
