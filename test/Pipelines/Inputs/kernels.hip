#define __global__ extern "C" __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))

extern "C" {
__device__ int helper(int);
__device__ int printf(const char *, ...);
__device__ unsigned long __ockl_get_local_id(unsigned);
__device__ unsigned long __ockl_get_group_id(unsigned);
__device__ unsigned long __ockl_get_local_size(unsigned);
__device__ float __ocml_exp_f32(float);
}

static __device__ unsigned long index(unsigned axis) {
  return __ockl_get_group_id(axis) * __ockl_get_local_size(axis) + __ockl_get_local_id(axis);
}

__global__ void exponential(float *v) { v[index(0)] = __ocml_exp_f32(v[index(1)]); }

__global__ void reverse(int *v) {
  __shared__ int tile[64];
  tile[__ockl_get_local_id(0)] = v[index(0)];
  __builtin_amdgcn_s_barrier();
  v[index(0)] = tile[63 - __ockl_get_local_id(0)];
}

__global__ void prints(int n) { printf("%d\n", n); }

struct Shape {
  virtual __device__ int area() = 0;
};
__global__ void virtual_call(Shape *shape, int *out) { *out = shape->area(); }

__global__ void calls_other_file(int *v) { v[0] = helper(v[1]); }
