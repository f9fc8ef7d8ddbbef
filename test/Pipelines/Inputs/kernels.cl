int helper(int);

__kernel void saxpy(__global float *y, __global const float *x, float a) {
  size_t i = get_global_id(0);
  y[i] = mad(a, x[i], y[i]);
}

__kernel void transpose(__global float *out, __global const float *in) {
  __local float tile[16][17];
  size_t x = get_local_id(0), y = get_local_id(1);
  tile[y][x] = in[get_global_id(1) * get_global_size(0) + get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_group_id(1) * 256 + y * 16 + x] = tile[x][y];
}

__kernel void trigonometry(__global float *v) {
  float cosine;
  v[get_global_id(2)] = sincos(v[0], &cosine) + cosine;
}

__kernel void histogram(__global int *bins, __global const uchar *data) {
  atomic_inc(&bins[data[get_global_id(0)] % get_num_groups(0)]);
}

__kernel void calls_other_file(__global int *v) { v[0] = helper(v[1]); }
