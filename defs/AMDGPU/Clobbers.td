//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The side effects that leave memory as it was.
//
//===----------------------------------------------------------------------===//

// LLVM looks past fences, and past atomics on other memory. So in a spin lock,
// a sleep or a change of priority may be all that keeps the next load out of
// the scalar cache, which does not see the stores of other waves. That is what
// "with_atomics" is for.
def ClobberTable : FactTable<"clobbers_memory", "getClobbering",
  "Whether the call keeps a uniform load after it out of the scalar cache: "
  "always, only in a function that may wait for another wave, or never.",
  ["always", "with_atomics", "never"]>;

def : SemanticsMatching<
  ["llvm.amdgcn.s.barrier{,.signal,.signal.var,.signal.isfirst,.wait}",
   "llvm.amdgcn.s.get.barrier.state"],
  [TableAnswer<ClobberTable, "never">],
  "The state of a barrier is not in memory.">;

#ifdef LLVM_22_OR_LATER
def : SemanticsMatching<["llvm.amdgcn.s.barrier.{init,join,leave}",
                         "llvm.amdgcn.s.{cluster,wakeup}.barrier"],
                        [TableAnswer<ClobberTable, "never">],
                        "The state of a barrier is not in memory.">;
#endif

def : SemanticsMatching<["llvm.amdgcn.{wave,sched,sched.group}.barrier",
                         "llvm.amdgcn.iglp.opt"],
                        [TableAnswer<ClobberTable, "never">],
                        "It only directs the compiler's scheduler.">;

def : SemanticsMatching<["llvm.amdgcn.s.get.named.barrier.state"],
                        [TableAnswer<ClobberTable, "with_atomics">],
                        "The state of a barrier is not in memory.">;

def : SemanticsMatching<["llvm.amdgcn.s.nop", "llvm.amdgcn.s.sleep{,.var}",
                         "llvm.amdgcn.s.setprio{,.inc.wg}"],
                        [TableAnswer<ClobberTable, "with_atomics">],
                        "It only changes when the wave's instructions issue.">;

def : SemanticsMatching<["llvm.amdgcn.s.{inc,dec}perflevel",
                         "llvm.amdgcn.s.ttracedata{,.imm}"],
                        [TableAnswer<ClobberTable, "with_atomics">],
                        "It only signals to a profiler.">;
