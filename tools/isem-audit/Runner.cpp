//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compiles the probes in child processes that share their progress through
/// memory. A child notes that an attempt has crashed before it starts it, and
/// corrects that afterwards, so its successor can simply carry on.
///
//===----------------------------------------------------------------------===//

#include "Runner.h"
#include "Snippets.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Process.h"
#include <atomic>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

/// A compile takes milliseconds, but a legalizer may loop forever on a type
/// that it does not expect. This is processor time, so load does not matter.
constexpr itimerval TimePerCompile = {{0, 0}, {0, 500000}};
constexpr itimerval TimePerSnippet = {{0, 0}, {3, 0}};
/// To fail with promises and not without is an error, so a snippet that is
/// merely slow must run out of time without them first.
constexpr itimerval TimeWithPromises = {{0, 0}, {30, 0}};
/// A new process is slow to warm up, but each refusal leaks memory, and the
/// parent shows progress only when a child ends.
constexpr unsigned IntrinsicsPerProcess = 40;
/// A call that neither selector takes in a callable function is given up.
constexpr unsigned SettingsToTry = 2;

namespace {

/// One candidate in one setting.
struct Attempt {
  /// From the least informative to the most.
  enum State : uint8_t { NotTried, Invalid, Crashed, Refused, Selected };

  State Result = NotTried;
  Observation Seen;
  /// Why it was not selected, or else the promise that it breaks.
  std::array<char, 160> Message = {};
  InputMask Broken = 0;
  /// A snippet has failed with its promises, and is yet to be tried without.
  bool IsSuspect = false;

  void fail(State Why, StringRef Text) {
    Result = Why;
    Message = {};
    copy(Text.split('\n').first.take_front(Message.size() - 1),
         Message.begin());
  }
};

/// Zeroed memory that children write and the parent reads.
template <typename T> class SharedArray {
public:
  explicit SharedArray(size_t Size)
      : Size(Size), Data(mmap(nullptr, getBytes(), PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_ANONYMOUS, -1, 0)) {
    if (Data == MAP_FAILED)
      report_bad_alloc_error("cannot map memory for the results");
  }
  SharedArray(const SharedArray &) = delete;
  SharedArray &operator=(const SharedArray &) = delete;
  ~SharedArray() { munmap(Data, getBytes()); }

  MutableArrayRef<T> get() const { return {static_cast<T *>(Data), Size}; }

private:
  size_t getBytes() const { return (Size + 1) * sizeof(T); }

  size_t Size;
  void *Data;
};

class Runner {
public:
  Runner(const Records &R, ArrayRef<std::vector<Candidate>> Candidates,
         Selector &Backend, unsigned Jobs)
      : R(R), Candidates(Candidates), Backend(Backend),
        Settings(getSettings(R)), Starts(getStarts()), Attempts(Starts.back()),
        Started(1), Claimed(Jobs) {}

  Error run(function_ref<void(size_t)> Progress);
  Outcome getOutcome(size_t Intrinsic) const;

private:
  std::vector<size_t> getStarts() const {
    std::vector<size_t> Result = {0};
    for (const std::vector<Candidate> &List : Candidates)
      Result.push_back(Result.back() + List.size() * Settings.size());
    return Result;
  }
  MutableArrayRef<Attempt> getAttempts(size_t Intrinsic, size_t Choice) const {
    return Attempts.get().slice(Starts[Intrinsic] + Choice * Settings.size(),
                                Settings.size());
  }

  [[noreturn]] void work(unsigned Job);
  void probe(size_t Intrinsic);
  void compile(const Subject &I, const Candidate &C, const Setting &S,
               Attempt &A);
  void compileSnippet(const Snippet &Code, bool Optimize, const Setting &S,
                      Attempt &A);
  bool isSkipped(const Subject &I, const Candidate &C, const Setting &S) const;

  const Records &R;
  ArrayRef<std::vector<Candidate>> Candidates;
  Selector &Backend;
  std::vector<Setting> Settings;
  /// Where each intrinsic's attempts start.
  std::vector<size_t> Starts;
  SharedArray<Attempt> Attempts;
  SharedArray<std::atomic<size_t>> Started;
  /// For each job, one more than the intrinsic that it is working on.
  SharedArray<size_t> Claimed;
};

} // namespace

/// Notes in \p A how \p Compile fails, if it does. Returns whether it came
/// back: if not, passes still point into its module, which must be leaked.
static bool runGuarded(Attempt &A, function_ref<Error()> Compile) {
  A.fail(Attempt::Crashed, "the backend crashed or hung");
  ScopedFatalErrorHandler Handler(
      [](void *Current, const char *Reason, bool) {
        static_cast<Attempt *>(Current)->fail(Attempt::Refused, Reason);
        sys::Process::Exit(1);
      },
      &A);
  bool Returned = CrashRecoveryContext().RunSafely([&] {
    if (Error E = Compile())
      A.fail(Attempt::Refused, toString(std::move(E)));
  });
  // After a crash nothing in this process can be trusted.
  if (!Returned && A.Result != Attempt::Refused)
    _exit(1);
  return Returned;
}

void Runner::compile(const Subject &I, const Candidate &C, const Setting &S,
                     Attempt &A) {
  setitimer(ITIMER_PROF, &TimePerCompile, nullptr);
  A.fail(Attempt::Invalid, "LLVM crashed while the call was being built");
  auto Context = std::make_unique<LLVMContext>();
  Expected<Probe> P = buildProbe(*Context, R, I, C, S);
  if (!P)
    return A.fail(Attempt::Invalid, toString(P.takeError()));

  if (runGuarded(A, [&]() -> Error {
        if (Error E = Backend.selectCall(*P, S).moveInto(A.Seen))
          return E;
        A.fail(Attempt::Selected, "");
        return Error::success();
      }))
    return;
  BuryPointer(std::move(P->M));
  BuryPointer(std::move(Context));
}

void Runner::compileSnippet(const Snippet &Code, bool Optimize,
                            const Setting &S, Attempt &A) {
  setitimer(ITIMER_PROF, &TimePerSnippet, nullptr);
  bool WasSuspect = std::exchange(A.IsSuspect, false);
  A.fail(Attempt::Invalid, "LLVM crashed while the snippet was being built");
  auto Context = std::make_unique<LLVMContext>();
  Expected<std::unique_ptr<Module>> M =
      buildSnippet(*Context, R, Code, S, Backend.getMachine());
  if (!M)
    return A.fail(Attempt::Invalid, toString(M.takeError()));

  PromiseCheck Check(R, Backend, **M, Code, S, Optimize);
  if (runGuarded(A, [&]() -> Error {
        SmallString<0> Assembly;
        if (Error E =
                Check.compileWithoutPromises(WasSuspect ? &Assembly : nullptr)
                    .moveInto(A.Seen))
          return E;
        BrokenPromise Fault = {0,
                               "stops the code generator for want of an input"};
        A.IsSuspect = !WasSuspect;
        if (!WasSuspect) {
          setitimer(ITIMER_PROF, &TimeWithPromises, nullptr);
          if (Error E = Check.compare(A.Seen).moveInto(Fault))
            return E;
        }
        A.IsSuspect = false;
        A.Broken = Fault.Inputs;
        A.fail(Attempt::Selected, Fault.What);
        return Error::success();
      }))
    return;
  BuryPointer(std::move(*M));
  BuryPointer(std::move(Context));
}

bool Runner::isSkipped(const Subject &I, const Candidate &C,
                       const Setting &S) const {
  // These two differ from a plain call only in what the audit builds.
  if (S.K != Setting::Plain)
    return I.Code || (C.From && !C.From->Body.empty());
  // A recipe with a calling convention is the same in both halves.
  if (!I.Code)
    return S.InKernel && C.From && !C.From->CallingConv.empty();
  // A snippet takes far longer than a call, so it gets fewer settings.
  if (I.Code->HiddenOffset)
    return C.Unoptimized || (S.InKernel && S.GlobalISel);
  bool IsOldest = S.CodeObjectVersion == R.Worlds.CodeObjectVersions.front();
  bool IsNewest = S.CodeObjectVersion == R.Worlds.CodeObjectVersions.back();
  if (C.Unoptimized)
    return S.GlobalISel || !(S.InKernel ? IsNewest : IsOldest);
  return !IsOldest && !IsNewest;
}

static bool anySelected(ArrayRef<Attempt> Attempts) {
  return any_of(Attempts,
                [](const Attempt &A) { return A.Result == Attempt::Selected; });
}

/// Skips the attempts that an earlier child made.
void Runner::probe(size_t Intrinsic) {
  const Subject &I = R.Subjects[Intrinsic];
  for (auto [Choice, C] : enumerate(Candidates[Intrinsic])) {
    MutableArrayRef<Attempt> Row = getAttempts(Intrinsic, Choice);
    for (auto [Index, S] : enumerate(Settings)) {
      if (Index == SettingsToTry && !anySelected(Row))
        break;
      Attempt &A = Row[Index];
      if (isSkipped(I, C, S))
        continue;
      if (!I.Code && A.Result == Attempt::NotTried)
        compile(I, C, S, A);
      while (I.Code && (A.Result == Attempt::NotTried || A.IsSuspect))
        compileSnippet(*I.Code, !C.Unoptimized, S, A);
    }
    if (!I.Code && !C.From && anySelected(Row))
      return;
  }
}

void Runner::work(unsigned Job) {
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  CrashRecoveryContext::Enable();
  size_t &Mine = Claimed.get()[Job];
  if (!Mine)
    Mine = ++Started.get()[0];
  for (unsigned Done = 0;
       Done != IntrinsicsPerProcess && Mine <= Candidates.size(); ++Done) {
    probe(Mine - 1);
    Mine = ++Started.get()[0];
  }
  _exit(0);
}

Error Runner::run(function_ref<void(size_t)> Progress) {
  DenseMap<pid_t, unsigned> Jobs;
  auto Idle = to_vector(seq<unsigned>(Claimed.get().size()));
  while (!Idle.empty() || !Jobs.empty()) {
    for (unsigned Job : std::exchange(Idle, {})) {
      pid_t Child = fork();
      if (Child < 0)
        return createStringError("cannot start a process: " + sys::StrError());
      if (Child == 0)
        work(Job);
      Jobs[Child] = Job;
    }
    auto Ended = Jobs.find(sys::RetryAfterSignal(-1, wait, nullptr));
    if (Ended == Jobs.end())
      return createStringError("lost a process: " + sys::StrError());
    if (Claimed.get()[Ended->second] <= Candidates.size())
      Idle.push_back(Ended->second);
    Jobs.erase(Ended);
    Progress(std::min(Started.get()[0].load(), Candidates.size()));
  }
  return Error::success();
}

Outcome Runner::getOutcome(size_t Intrinsic) const {
  Outcome Result;
  Attempt Best;
  for (auto [Choice, C] : enumerate(Candidates[Intrinsic]))
    for (auto [A, S] : zip_equal(getAttempts(Intrinsic, Choice), Settings)) {
      if (A.Result == Attempt::Selected)
        Result.Calls.push_back({C, S, A.Seen, {A.Broken, A.Message.data()}});
      if (A.Result > Best.Result)
        Best = A;
    }
  if (Best.Result == Attempt::Selected) {
    Result.State = Outcome::Status::Checked;
    return Result;
  }
  if (Best.Result == Attempt::Refused)
    Result.State = Outcome::Status::NotSupported;
  Result.Reason = Best.Message.data();
  return Result;
}

Expected<std::vector<Outcome>>
isem::audit::runProbes(const Records &R,
                       ArrayRef<std::vector<Candidate>> Candidates,
                       Selector &Backend, const RunOptions &Options) {
  Runner Probes(R, Candidates, Backend, Options.Jobs);
  if (Error E = Probes.run(Options.Progress))
    return E;
  std::vector<Outcome> Outcomes;
  for (size_t Intrinsic : seq(Candidates.size()))
    Outcomes.push_back(Probes.getOutcome(Intrinsic));
  return Outcomes;
}
