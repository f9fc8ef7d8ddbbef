//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of convergent intrinsics that must stay where they are, and
// those that may move. The backend takes a vector instruction to work on each
// lane alone, unless it is told otherwise.
//
//===----------------------------------------------------------------------===//

def OtherLanesTable : FactTable<"reads_other_lanes", "readsOtherLanes",
  "The instruction reads other lanes, so its result depends on which are "
  "active. A tree keeps it from crossing a branch."> {
  let OfInstructions = true;
}

class ReadsOtherLanes<list<string> intrinsics, list<string> opcodes,
                      string reason>
    : SemanticsMatching<
          intrinsics, [InTable<OtherLanesTable, opcodes = opcodes>],
          reason # " This holds for each instruction with " #
              !interleave(opcodes, " or ") # " in its name.">;

def : ReadsOtherLanes<["llvm.amdgcn.{mov,update}.dpp{,8}"], ["_dpp"],
  "An operand comes from another lane, also once the move has been combined "
  "with its user.">;

def : ReadsOtherLanes<["llvm.amdgcn.permlane*"], ["V_PERMLANE"],
                      "It moves values between lanes.">;

def : ReadsOtherLanes<["llvm.amdgcn.{mfma,smfmac,wmma,swmmac}.*"],
                      ["V_MFMA_", "V_SMFMAC_", "V_WMMA_", "V_SWMMAC_"],
                      "Each matrix is spread over all lanes.">;

#ifdef LLVM_22_OR_LATER
def : ReadsOtherLanes<["llvm.amdgcn.cvt.scale.pk*"], ["V_CVT_SCALE_PK"],
                      "A lane may take its scale from another.">;
#endif

def : HarmlessEffects<
  ["*"], ["V_{CNDMASK,AND,LSHLREV,LSHRREV}_B{16,32}{,_t16,_fake16}_e{32,64}"],
  ["motion"],
  "It only prepares an operand or converts the result, in each lane alone.">;

def : HarmlessEffects<["llvm.amdgcn.ballot"], ["V_CMP_NE_U32_e64"], ["motion"],
                      "The backend lets it move only if the call then masks "
                      "its result with the active lanes.">;
