// A record about an instruction or an operand asks only what can be answered.

// RUN: not %tblgen -gen-attributor %s 2>&1 | FileCheck %s

include "AMDGPUSemantics.td"

defvar Heap = [Needs<[HeapPtr]>];

// CHECK-DAG: :[[@LINE+1]]:1: error: 'AtomicRmw' is not an enumerator of llvm::Instruction; did you mean 'AtomicRMW'?
def : InstructionSemantics<["AtomicRmw"], [], Heap>;

// CHECK-DAG: error: 'Fadd' is not an enumerator of llvm::AtomicRMWInst; did you mean 'FAdd'?
def : InstructionSemantics<["AtomicRMW"], [OperationIs<["Fadd"]>], Heap>;

// CHECK-DAG: error: HasReleaseOrdering cannot be asked of Load
def : InstructionSemantics<["Load"], [HasReleaseOrdering], Heap>;

// CHECK-DAG: error: LacksMetadata has an empty list
def : InstructionSemantics<["FDiv"], [LacksMetadata<[]>], Heap>;

// CHECK-DAG: :[[@LINE+1]]:1: error: operand 0 of llvm.amdgcn.sin is not an integer
def : Semantics<[int_amdgcn_sin],
                [Needs<[HeapPtr], when = (all OperandAtMost<0, 1>)>]>;

// CHECK-DAG: error: the condition (all OperandAtMost<2, 4>, (not OperandAtMost<2, 8>)) can never hold
def : Semantics<[int_memcpy], [Needs<[HeapPtr],
  when = (all OperandAtMost<2, 4>, (not OperandAtMost<2, 8>))>]>;
