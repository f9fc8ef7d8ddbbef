// What the project has added since the release leaves a fork's records valid.

// RUN: %tblgen -gen-json %s -DDIRECTX -o %t.dx.json
// RUN: %tblgen -gen-json %s -o %t.amdgpu.json 2>&1 | FileCheck %s --check-prefix=WARN
// RUN: %python -c "import json, sys; [print(i['name'], *(f['text'] for f in i['facts'])) \
// RUN:   for p in sys.argv[1:] for i in json.load(open(p))['intrinsics']]" \
// RUN:   %t.dx.json %t.amdgpu.json | FileCheck %s
// RUN: not %tblgen -gen-json %s -DDIRECTX -DTWICE 2>&1 | FileCheck %s --check-prefix=TWICE

#ifdef DIRECTX
include "DirectX.td"

// CHECK-DAG: llvm.dx.wave.any Memory<[IntrReadMem]>{{$}}
// CHECK-DAG: llvm.dx.wave.getlaneindex Memory<[IntrReadMem]>{{$}}
// CHECK-DAG: llvm.dx.wave.all Memory<[IntrReadMem, IntrInaccessibleMemOnly]>{{$}}
def : Semantics<[int_dx_wave_any, int_dx_wave_getlaneindex], [Memory<[IntrReadMem]>]>;

#ifdef TWICE
// TWICE: error: Memory<[IntrNoMem]> conflicts with Memory<[IntrReadMem]>
def : Semantics<[int_dx_wave_any], [Memory<[IntrNoMem]>]>;
#endif
#else
include "AMDGPU.td"

defvar FlatAS = 0;

// CHECK-DAG: llvm.memmove NeedsNothing{{$}}
def : Semantics<[int_memmove], [NeedsNothing]>;

// The released KillOfTrue left strictfp calls to this rule.
// WARN: :[[@LINE+1]]:5: warning: 'StrictKill' can never fire: 'KillOfTrue' is tried first
def StrictKill : Fold<(int_amdgcn_kill True), (Erase), after = [KillOfTrue],
    allow = [RemovingSideEffects, RemovingConvergent, StrictFPCalls]>;
#endif
