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
#include "CallFacts.h"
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

  void note(State Now, StringRef Text) {
    Result = Now;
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
  Runner(const Records &R, Selector &Backend, unsigned Jobs)
      : R(R), Backend(Backend), TM(Backend.getMachine(R.Audit.Triple)),
        Settings(getSettings(R)), Starts(getStarts()), Attempts(Starts.back()),
        Started(1), Claimed(Jobs) {}

  Expected<std::vector<Outcome>> run(function_ref<void(size_t)> Progress);

private:
  std::vector<size_t> getStarts() const {
    std::vector<size_t> Result = {0};
    for (const Subject &I : R.Subjects)
      Result.push_back(Result.back() + I.Candidates.size() * Settings.size());
    return Result;
  }
  MutableArrayRef<Attempt> getAttempts(size_t Intrinsic, size_t Choice) const {
    return Attempts.get().slice(Starts[Intrinsic] + Choice * Settings.size(),
                                Settings.size());
  }

  [[noreturn]] void work(unsigned Job);
  void probe(size_t Intrinsic);
  Outcome getOutcome(size_t Intrinsic) const;

  const Records &R;
  Selector &Backend;
  const TargetMachine &TM;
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
  A.note(Attempt::Crashed, "the backend crashed or hung");
  ScopedFatalErrorHandler Handler(
      [](void *Current, const char *Reason, bool) {
        static_cast<Attempt *>(Current)->note(Attempt::Refused, Reason);
        sys::Process::Exit(1);
      },
      &A);
  bool Returned = CrashRecoveryContext().RunSafely([&] {
    if (Error E = Compile())
      A.note(Attempt::Refused, toString(std::move(E)));
  });
  // After a crash nothing in this process can be trusted.
  if (!Returned && A.Result != Attempt::Refused)
    _exit(1);
  return Returned;
}

/// An attempt that fails with its promises stays suspect, and comes here again.
static Error checkSnippet(Selector &Backend, const Trial &T, const Module &M,
                          bool WasSuspect, Attempt &A) {
  SmallString<0> Assembly;
  if (Error E =
          selectWithoutPromises(Backend, T, M, WasSuspect ? &Assembly : nullptr)
              .moveInto(A.Seen))
    return E;
  BrokenPromise Fault = {0, "stops the code generator for want of an input"};
  if (!WasSuspect) {
    A.IsSuspect = true;
    setitimer(ITIMER_PROF, &TimeWithPromises, nullptr);
    if (Error E = findBrokenPromise(Backend, T, M, A.Seen).moveInto(Fault))
      return E;
    A.IsSuspect = false;
  }
  A.Broken = Fault.Inputs;
  A.note(Attempt::Selected, Fault.What);
  return Error::success();
}

static void compile(Selector &Backend, const Trial &T, Attempt &A) {
  setitimer(ITIMER_PROF, T.I.Code ? &TimePerSnippet : &TimePerCompile, nullptr);
  bool WasSuspect = std::exchange(A.IsSuspect, false);
  A.note(Attempt::Invalid,
         T.I.Code ? "LLVM crashed while the snippet was being built"
                  : "LLVM crashed while the call was being built");
  Expected<Probe> P = buildProbe(T);
  if (!P)
    return A.note(Attempt::Invalid, toString(P.takeError()));

  if (runGuarded(A, [&]() -> Error {
        if (T.I.Code)
          return checkSnippet(Backend, T, *P->M, WasSuspect, A);
        if (Error E = Backend.select(T, *P->M, P->Call).moveInto(A.Seen))
          return E;
        A.note(Attempt::Selected, "");
        return Error::success();
      }))
    return;
  BuryPointer(std::move(P->M));
  BuryPointer(std::move(P->Context));
}

static bool isSkipped(const Records &R, const Subject &I, const Candidate &C,
                      const Setting &S) {
  if (S.hasBranches() && !R.triesMotion(I))
    return true;
  if (S.K == Setting::Changed)
    return S.Change >= listChanges(I).size();
  // These differ from a plain call only in what the audit builds.
  if (S.K != Setting::Plain)
    return I.Code || (C.From && !C.From->Body.empty());
  // A recipe with a calling convention is the same in both halves.
  if (!I.Code)
    return S.InKernel && C.From && !C.From->CallingConv.empty();
  // A snippet takes far longer than a call, so it gets fewer settings.
  if (I.HiddenOffset)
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
  for (auto [Choice, C] : enumerate(I.Candidates)) {
    MutableArrayRef<Attempt> Row = getAttempts(Intrinsic, Choice);
    for (auto [Index, S] : enumerate(Settings)) {
      if (Index == SettingsToTry && !anySelected(Row))
        break;
      if (isSkipped(R, I, C, S))
        continue;
      Attempt &A = Row[Index];
      while (A.Result == Attempt::NotTried || A.IsSuspect)
        compile(Backend, {R, I, TM, C, S}, A);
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
       Done != IntrinsicsPerProcess && Mine <= R.Subjects.size(); ++Done) {
    probe(Mine - 1);
    Mine = ++Started.get()[0];
  }
  _exit(0);
}

Expected<std::vector<Outcome>>
Runner::run(function_ref<void(size_t)> Progress) {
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
    if (Claimed.get()[Ended->second] <= R.Subjects.size())
      Idle.push_back(Ended->second);
    Jobs.erase(Ended);
    Progress(std::min(Started.get()[0].load(), R.Subjects.size()));
  }
  std::vector<Outcome> Outcomes;
  for (size_t Intrinsic : seq(R.Subjects.size()))
    Outcomes.push_back(getOutcome(Intrinsic));
  return Outcomes;
}

Outcome Runner::getOutcome(size_t Intrinsic) const {
  const Subject &I = R.Subjects[Intrinsic];
  Outcome Result;
  Attempt Best;
  for (auto [Choice, C] : enumerate(I.Candidates))
    for (auto [A, S] : zip_equal(getAttempts(Intrinsic, Choice), Settings)) {
      if (A.Result == Attempt::Selected)
        Result.Calls.push_back(
            {{R, I, TM, C, S}, A.Seen, {A.Broken, A.Message.data()}});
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
isem::audit::runProbes(const Records &R, Selector &Backend, unsigned Jobs,
                       function_ref<void(size_t)> Progress) {
  return Runner(R, Backend, Jobs).run(Progress);
}
