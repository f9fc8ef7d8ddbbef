//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The side effects that leave memory as it was.
//
//===----------------------------------------------------------------------===//

// Not here are the intrinsics that wait for time to pass or for an access to
// end, such as s.sleep and s.waitcnt. LLVM looks past fences, and past atomics
// on other memory, so in a spin lock they may be all that keeps the next load
// out of the scalar cache, which does not see the stores of other waves.
defvar ClobbersNothingTable = FactTable<"clobbers_no_memory",
  "clobbersNoMemory",
  "The call counts as writing memory only to keep its place, so a uniform load "
  "after it may still use the scalar cache.">;

class ISemClobbersNothing<list<string> globs, string reason>
    : SemanticsMatching<!foreach(Glob, globs, "llvm.amdgcn." # Glob),
                        [InTable<ClobbersNothingTable>], reason>;

def : ISemClobbersNothing<[
  "s.barrier{,.signal,.signal.var,.signal.isfirst,.wait}",
  "s.get.{,named.}barrier.state"],
  "The state of a barrier is not in memory.">;

#ifdef LLVM_22_OR_LATER
def : ISemClobbersNothing<["s.barrier.{init,join,leave}",
                           "s.{cluster,wakeup}.barrier"],
                          "The state of a barrier is not in memory.">;
#endif

def : ISemClobbersNothing<["{wave,sched,sched.group}.barrier", "iglp.opt"],
                          "It only directs the compiler's scheduler.">;

def : ISemClobbersNothing<["s.nop", "s.setprio{,.inc.wg}"],
                          "It only changes when the wave's instructions issue.">;

def : ISemClobbersNothing<["s.{inc,dec}perflevel", "s.ttracedata{,.imm}"],
                          "It only signals to a profiler.">;
