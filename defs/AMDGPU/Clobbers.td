//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The side effects that leave memory as it was.
//
//===----------------------------------------------------------------------===//

// LLVM looks past fences, and past atomics on other memory. So in a spin lock, a
// sleep or a change of priority may be all that keeps the next load out of the
// scalar cache, which does not see the stores of other waves. That is what
// "with_atomics" is for.
def ClobberTable : FactTable<"clobbers_memory", "getClobbering",
  "Whether the call keeps a uniform load after it out of the scalar cache: "
  "always, only in a function that may wait for another wave, or never.",
  ["always", "with_atomics", "never"]>;

class ClobberAnswer<string answer, list<string> globs, string reason>
    : SemanticsMatching<!foreach(Glob, globs, "llvm.amdgcn." # Glob),
                        [TableAnswer<ClobberTable, answer>], reason>;

def : ClobberAnswer<"never", [
  "s.barrier{,.signal,.signal.var,.signal.isfirst,.wait}",
  "s.get.barrier.state"], "The state of a barrier is not in memory.">;

#ifdef LLVM_22_OR_LATER
def : ClobberAnswer<"never", ["s.barrier.{init,join,leave}",
                             "s.{cluster,wakeup}.barrier"],
                   "The state of a barrier is not in memory.">;
#endif

def : ClobberAnswer<"never", ["{wave,sched,sched.group}.barrier", "iglp.opt"],
                   "It only directs the compiler's scheduler.">;

def : ClobberAnswer<"with_atomics", ["s.get.named.barrier.state"],
                   "The state of a barrier is not in memory.">;

def : ClobberAnswer<"with_atomics",
                   ["s.nop", "s.sleep{,.var}", "s.setprio{,.inc.wg}"],
                   "It only changes when the wave's instructions issue.">;

def : ClobberAnswer<"with_atomics",
                   ["s.{inc,dec}perflevel", "s.ttracedata{,.imm}"],
                   "It only signals to a profiler.">;
