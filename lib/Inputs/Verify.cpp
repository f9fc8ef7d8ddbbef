//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds promises that the code is seen to break.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Explainer.h"
#include "Inputs/Passes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

class PromiseChecker {
public:
  PromiseChecker(Module &M, const TargetTables &Tables, ErrorBatch &Errors)
      : G(M, Tables, NeedGraph::Mode::Evidence, /*Explain=*/true), Why(G),
        Table(Tables.Inputs), Promises(Table), Errors(Errors) {}

  void run();

private:
  using PathFn = function_ref<std::vector<std::string>(unsigned Topic)>;

  template <typename T> void check(const T &Holder, Needs N, PathFn GetPath);
  void checkFunction(unsigned Number);

  NeedGraph G;
  Explainer Why;
  const InputTable &Table;
  PromiseReader Promises;
  ErrorBatch &Errors;
};

} // namespace

static std::string describe(const Function &F) {
  return "function " + quoteName(F);
}

static std::string describe(const CallBase &Call) {
  return "a call in " + quoteName(*Call.getFunction());
}

template <typename T>
void PromiseChecker::check(const T &Holder, Needs N, PathFn GetPath) {
  AttributeList Attrs = Holder.getAttributes();
  for (InputMask Broken = Promises.read(Attrs).getBrokenBy(N); Broken;
       Broken &= Broken - 1) {
    unsigned Bit = countr_zero(Broken);
    bool IsBudget = Broken == AnyRegisters;
    Attribute Promised = Attrs.getFnAttr(IsBudget ? Table.Registers.Attribute
                                                  : Table.InputAttributes[Bit]);
    Errors.add(
        Holder,
        describe(Holder) + " breaks its promise " + Promised.getAsString() +
            ":\n  " +
            join(GetPath(IsBudget ? Explainer::RegisterCount : Bit), "\n  "));
  }
}

void PromiseChecker::checkFunction(unsigned Number) {
  const Function &F = *G.getNodes()[Number].F;
  if (Attribute Budget = F.getFnAttribute(Table.Registers.Attribute);
      Budget.isValid() && !RegisterBounds::parse(Budget.getValueAsString()))
    Errors.add(F, describe(F) + " has the malformed attribute " +
                      Budget.getAsString());
  if (F.isDeclaration())
    return;

  Needs Total = G.getNodes()[Number].Total;
  if (Table.IsEntryFunction(F))
    Total.Mask &= ~Table.AlwaysInEntry;
  check(F, Total, [&](unsigned Topic) { return Why.explain(Number, Topic); });

  for (unsigned Edge : G.getGraph().getOutEdges(Number)) {
    unsigned Callee = G.getGraph().getTarget(Edge);
    check(*G.getCall(Edge).Site, G.getNodes()[Callee].Total,
          [&](unsigned Topic) { return Why.explainCall(Edge, Topic); });
  }
}

void PromiseChecker::run() {
  for (unsigned Number = 0; Number != G.getFunctions().size(); ++Number)
    checkFunction(Number);
  for (const Cause &C : G.getCauses())
    if (C.isNeedOfCall())
      check(*cast<CallBase>(C.At), C.What,
            [&](unsigned) { return Why.describe(C); });
}

void isem::verifyPromises(Module &M, ErrorBatch &Errors) {
  if (const TargetTables *Tables = getTablesWithInputs(M))
    PromiseChecker(M, *Tables, Errors).run();
}
