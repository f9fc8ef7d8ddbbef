//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Which messages read m0, and the folds of those that do not.
//
//===----------------------------------------------------------------------===//

// A number names different messages in different generations. Before GFX11,
// message 3 ends a geometry shader, and reads m0.
def HasDeallocMessage : Subtarget<["gfx11", "gfx12"]>;
def HasWaveMessages : Subtarget<["gfx9", "gfx10"]>;

// Each test is of the whole operand, so a message with other bits is unknown.
def IsDeallocMessage
    : Criterion<(elements APInt:$Message), (icmp_eq (i32 $Message), 3)>;
// Save the wave, stall new waves, or halt all waves.
def IsWaveMessage : Criterion<(elements APInt:$Message),
    (all (icmp_uge (i32 $Message), 4), (icmp_ule $Message, 6))>;

multiclass MessageSender<Intrinsic op> {
  let PropagatesPoison = false in
  def : Meaning<(op $message, $m0),
      (i64 (Unknown<"message"> $message,
          (select (any (all HasDeallocMessage, (IsDeallocMessage $message)),
                       (all HasWaveMessages, (IsWaveMessage $message))),
                  0, $m0))),
      "AMD's instruction set guides, in the table of messages">;

  let Allow = [StrictFPCalls] in {
    def OfDealloc : Fold<(op $message, $m0), (SetOperand $m0, Poison),
                         when = (all HasDeallocMessage),
                         where = [(IsDeallocMessage $message)],
                         sample = (example 3:$message)>;
    def OfWaveMessage : Fold<(op $message, $m0), (SetOperand $m0, Poison),
                             when = (all HasWaveMessages),
                             where = [(IsWaveMessage $message)],
                             sample = (example 5:$message)>;
  }
}

defm Sendmsg : MessageSender<int_amdgcn_s_sendmsg>;
defm Sendmsghalt : MessageSender<int_amdgcn_s_sendmsghalt>;
