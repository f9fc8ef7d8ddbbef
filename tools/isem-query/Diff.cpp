//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Parses as little as it can: the old LLVM alone, and each root file with the
/// new one. Only where that fails is it the other way round.
///
//===----------------------------------------------------------------------===//

#include "Diff.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

/// A root file with LLVM's definitions, and none of ours that could clash.
constexpr StringLiteral BareRoot = "include \"llvm/IR/Intrinsics.td\"\n"
                                   "include \"isem/Common.td\"\n";

static CommandLine getOptions(StringRef File, StringRef Include) {
  return {("-read=" + File).str(), ("-read-against=" + Include).str()};
}

/// The first line of the parser's messages that is an error, or all of them.
static std::string getFirstError(const Reply &Got) {
  for (StringRef Line : split(Got.Messages, '\n'))
    if (Line.contains("error: "))
      return Line.str();
  return Got.Messages;
}

static Error reportUnreadable(const Root &R, const Reply &Got) {
  return createStringError("cannot read '" + R.Path + "':\n" +
                           StringRef(Got.Messages).rtrim());
}

/// A complaint is a fault if \p M has no intrinsics, or if it \p MustBeWhole.
static Error readModel(const Reply &Got, StoredModel &M,
                       bool MustBeWhole = false) {
  if (Got.ExitCode)
    return createStringError(getFirstError(Got));
  if (Error E = M.read(Got.Output, "a reader's output"))
    return E;
  std::vector<Remark> Complaints = getComplaints(M);
  if (Complaints.empty() || !(MustBeWhole || M.Intrinsics.empty()))
    return Error::success();
  const auto &[File, Line, Text] = Complaints.front();
  return createStringError(formatv("{}:{}: {}", File, Line, Text));
}

static Error readDefinitions(const Reply &Got, StringRef Include,
                             StoredModel &M) {
  // An intrinsic that could not be read would seem to be new or gone.
  if (Error E = readModel(Got, M, /*MustBeWhole=*/true))
    return createStringError("cannot read the intrinsics in '" + Include +
                             "':\n" + toString(std::move(E)));
  return Error::success();
}

Expected<std::vector<Comparison>> query::diff(Readers Read,
                                              ArrayRef<Root> Roots,
                                              StringRef OldInclude,
                                              StringRef NewInclude) {
  ScratchFile Bare;
  if (Error E = Bare.create("td", BareRoot))
    return E;
  auto GetBareOptions = [&](StringRef Include) {
    CommandLine Options = getOptions(Bare.getPath(), Include);
    for (const Root &R : Roots)
      for (const std::string &Prefix : R.Prefixes)
        Options.push_back("-read-prefix=" + Prefix);
    return Options;
  };

  std::vector<CommandLine> First = {GetBareOptions(OldInclude)};
  for (const Root &R : Roots)
    First.push_back(getOptions(R.Path, NewInclude));
  std::vector<Reply> Replies = Read(First);
  for (auto [R, Got] : zip_equal(Roots, drop_begin(Replies)))
    if (R.Prefixes.empty())
      return Got.ExitCode
                 ? reportUnreadable(R, Got)
                 : createStringError("cannot find the Target of '" + R.Path +
                                     "', with its prefixes written out");
  StoredModel Old;
  if (Error E = readDefinitions(Replies.front(), OldInclude, Old))
    return E;

  std::vector<Comparison> Comparisons;
  for (auto [R, Got] : zip_equal(Roots, drop_begin(Replies))) {
    StoredModel New, Alone, Before, WithBase;
    Error Failure = readModel(Got, New);
    if (!Failure) {
      Comparisons.push_back(compare({R, Old, New, true, nullptr}));
      continue;
    }
    std::string ParseFailure = toString(std::move(Failure));
    std::vector<CommandLine> Second = {GetBareOptions(NewInclude),
                                       getOptions(R.Path, OldInclude)};
    if (!R.Base.empty())
      Second.push_back(getOptions(R.Base, NewInclude));
    std::vector<Reply> Others = Read(Second);
    if (Error E = readDefinitions(Others.front(), NewInclude, Alone))
      return E;
    // The move is not the cause of a fault that both LLVMs show.
    const Reply &AgainstOld = Others[1];
    if (AgainstOld.ExitCode && getFirstError(AgainstOld) == ParseFailure)
      return reportUnreadable(R, Got);
    bool HasBefore = !errorToBool(readModel(AgainstOld, Before));
    // The records below a fork's may already have met the new intrinsics.
    bool HasBase =
        !R.Base.empty() && !errorToBool(readModel(Others.back(), WithBase));
    Comparisons.push_back(compare({R, Old, HasBase ? WithBase : Alone, false,
                                   HasBefore ? &Before : nullptr}));
    Comparisons.back().ParseFailure = ParseFailure;
  }
  return Comparisons;
}
