// The quick test of instructions passes all that some record may match.

// RUN: %tblgen -gen-attributor %s | FileCheck %s

include "AMDGPUSemantics.td"

def : InstructionSemantics<["Load", "Store"], [InSyncScope<["agent"]>],
                           [Needs<[QueuePtr]>]>;
// With this, not only atomic loads may match.
def : InstructionSemantics<["Load", "FDiv"], [LacksMetadata<["cheap"]>],
                           [Needs<[HeapPtr]>]>;

// CHECK-LABEL: bool mayHaveNeeds(
// CHECK:      case Instruction::FDiv:
// CHECK-NEXT: case Instruction::Load:
// CHECK-NEXT:   return true;
// CHECK:      case Instruction::Store:
// CHECK-NEXT:   return I.isAtomic();
// CHECK-NEXT: default:
// CHECK-NEXT:   return false;
