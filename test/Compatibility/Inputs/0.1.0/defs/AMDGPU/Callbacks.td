//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A decision for each intrinsic that lacks `nocallback`. They are listed one
// by one so that a new one is an error until someone has looked at it.
//
//===----------------------------------------------------------------------===//

def : Semantics<[int_amdgcn_cs_chain], [CallsOut<>],
                "Jumps to its first operand.">;
def : SemanticsIfExists<["int_amdgcn_call_whole_wave"], [CallsOut<>],
                        "Calls its first operand.">;

def : Semantics<[int_trap, int_debugtrap, int_ubsantrap],
  [CallsOut<when = (all CallSiteHas<"trap-func-name">,
                        (not CallSiteHas<"nocallback">))>],
  "Becomes a call where the call site names a handler.">;

defvar NoCallEmitted = "Selected to machine code that makes no call.";

def : Semantics<[
  int_amdgcn_init_whole_wave,
  int_amdgcn_s_sleep_var,
  int_amdgcn_s_wait_event_export_ready,
  int_amdgcn_swmmac_bf16_16x16x32_bf16,
  int_amdgcn_swmmac_f16_16x16x32_f16,
  int_amdgcn_swmmac_f32_16x16x32_bf16,
  int_amdgcn_swmmac_f32_16x16x32_bf8_bf8,
  int_amdgcn_swmmac_f32_16x16x32_bf8_fp8,
  int_amdgcn_swmmac_f32_16x16x32_f16,
  int_amdgcn_swmmac_f32_16x16x32_fp8_bf8,
  int_amdgcn_swmmac_f32_16x16x32_fp8_fp8,
  int_amdgcn_swmmac_i32_16x16x32_iu4,
  int_amdgcn_swmmac_i32_16x16x32_iu8,
  int_amdgcn_swmmac_i32_16x16x64_iu4,
  int_r600_group_barrier,
  int_read_volatile_register], [Leaf], NoCallEmitted>;

def : SemanticsIfExists<[
  "int_amdgcn_cluster_workgroup_flat_id",
  "int_amdgcn_cluster_workgroup_max_flat_id",
  "int_amdgcn_ds_atomic_async_barrier_arrive_b64",
  "int_amdgcn_ds_atomic_barrier_arrive_rtn_b64",
  "int_amdgcn_swmmac_bf16_16x16x64_bf16",
  "int_amdgcn_swmmac_bf16f32_16x16x64_bf16",
  "int_amdgcn_swmmac_f16_16x16x128_bf8_bf8",
  "int_amdgcn_swmmac_f16_16x16x128_bf8_fp8",
  "int_amdgcn_swmmac_f16_16x16x128_fp8_bf8",
  "int_amdgcn_swmmac_f16_16x16x128_fp8_fp8",
  "int_amdgcn_swmmac_f16_16x16x64_f16",
  "int_amdgcn_swmmac_f32_16x16x128_bf8_bf8",
  "int_amdgcn_swmmac_f32_16x16x128_bf8_fp8",
  "int_amdgcn_swmmac_f32_16x16x128_fp8_bf8",
  "int_amdgcn_swmmac_f32_16x16x128_fp8_fp8",
  "int_amdgcn_swmmac_f32_16x16x64_bf16",
  "int_amdgcn_swmmac_f32_16x16x64_f16",
  "int_amdgcn_swmmac_i32_16x16x128_iu8"], [Leaf], NoCallEmitted>;
