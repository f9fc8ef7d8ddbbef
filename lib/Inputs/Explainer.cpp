//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the shortest call path to the cause of a need, and puts it in words.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Explainer.h"
#include "Support/ErrorBatch.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

/// Keeps the output linear in the size of the module.
constexpr unsigned MaxCallsShown = 16;

static unsigned getAmount(Needs N, unsigned Topic) {
  return Topic == Explainer::RegisterCount ? N.Registers : N.Mask >> Topic & 1;
}

static std::string describeStep(const Instruction &I, const Twine &Action) {
  std::string Text = quoteName(*I.getFunction()) + " " + Action.str();
  if (const DILocation *Loc = I.getDebugLoc())
    Text += formatv(" ({}:{}:{})", Loc->getFilename(), Loc->getLine(),
                    Loc->getColumn());
  return Text;
}

static std::string describeCallee(const Instruction &I) {
  const Function *Callee = cast<CallBase>(I).getCalledFunction();
  return Callee ? quoteName(*Callee) : "another function";
}

const std::vector<Explainer::Hop> &Explainer::getHops(unsigned Topic) {
  std::vector<Hop> &Hops = HopsByTopic[Topic];
  if (!Hops.empty())
    return Hops;

  // Breadth first, from all the causes at once, against the calls.
  ArrayRef<NeedGraph::Node> Nodes = G.getNodes();
  Hops.resize(Nodes.size());
  std::vector<unsigned> Queue;
  auto Reach = [&](unsigned Node, Needs Offered, Hop Via) {
    unsigned Amount = getAmount(Offered, Topic);
    if (Hops[Node].End || !Amount ||
        Amount != getAmount(Nodes[Node].Total, Topic))
      return false;
    Hops[Node] = Via;
    if (Nodes[Node].F)
      Queue.push_back(Node);
    return true;
  };
  for (const Cause &C : G.getCauses())
    Reach(C.Node, C.What, {&C});
  const Digraph &Graph = G.getGraph();
  for (size_t Next = 0; Next != Queue.size();) {
    unsigned Callee = Queue[Next++];
    auto Follow = [&](unsigned Edge) {
      return Reach(Graph.getSource(Edge),
                   G.getCall(Edge).Trusted.restrict(Nodes[Callee].Total),
                   {Hops[Callee].End, Edge, Callee, Hops[Callee].Distance + 1});
    };
    // A group is no step of a path.
    for (unsigned Edge : Graph.getInEdges(Callee))
      if (Follow(Edge) && !Nodes[Graph.getSource(Edge)].F)
        for_each(Graph.getInEdges(Graph.getSource(Edge)), Follow);
  }
  return Hops;
}

std::string Explainer::describeCall(unsigned Edge, unsigned Callee) const {
  return describeStep(*G.getCall(Edge).Site,
                      "calls " + quoteName(*G.getNodes()[Callee].F));
}

std::vector<std::string> Explainer::describeHiddenRead(const Cause &C) const {
  PointerReads::Witness Found =
      G.getHiddenReads().explain(*cast<CallBase>(C.At), C.Bytes, MaxCallsShown);
  std::vector<std::string> Steps = {
      describeStep(*C.At, "calls " + describeCallee(*C.At))};
  for (const CallBase *Call : Found.Calls)
    Steps.push_back(
        describeStep(*Call, "passes that pointer to " + describeCallee(*Call)));
  if (Found.MoreCalls)
    Steps.push_back(formatv("... {} more calls", Found.MoreCalls));

  if (!Found.User)
    Steps.emplace_back("that pointer moves by an amount that is not known");
  else if (C.Bytes.isEverything())
    Steps.push_back(describeStep(
        *Found.User,
        "reads through it, and the code object version is not known"));
  else if (Found.IsExact)
    Steps.push_back(
        describeStep(*Found.User, "reads the hidden argument at offset " +
                                      Twine(C.Bytes.First)));
  else
    Steps.push_back(describeStep(
        *Found.User, formatv("uses it in a '{}', which may read offset {}",
                             Found.User->getOpcodeName(), C.Bytes.First)));
  return Steps;
}

static std::string describeAction(const Cause &C) {
  switch (C.K) {
  case Cause::Kind::Intrinsic:
    return "calls " + describeCallee(*C.At);
  case Cause::Kind::CallsOut:
    return "calls " + describeCallee(*C.At) + ", which may call any function";
  case Cause::Kind::UnknownCallee:
    return "calls an unknown callee";
  case Cause::Kind::Expansion:
    return formatv("uses '{}', which the code generator expands",
                   C.At->getOpcodeName());
  case Cause::Kind::Cast:
    return "casts a pointer to another address space";
  case Cause::Kind::Global:
    return "uses the address of a global";
  case Cause::Kind::OverlookedGlobal:
    return "uses the address of a global below an indirect call, where the "
           "code generator does not withdraw promises";
  case Cause::Kind::SanitizedGlobal:
    return "reaches memory that the code generator moves for a sanitizer";
  case Cause::Kind::Registers:
    return formatv("asks for {} registers", C.What.Registers);
  case Cause::Kind::FunctionAttribute:
    return "has an attribute that asks for it";
  case Cause::Kind::Declaration:
    return "is only declared";
  case Cause::Kind::Replaceable:
    return "may be replaced at link time";
  case Cause::Kind::NotOptimized:
    return "is optnone or naked";
  case Cause::Kind::Graphics:
    return "has a graphics calling convention";
  case Cause::Kind::HiddenArgument:
    break;
  }
  llvm_unreachable("a hidden argument takes several steps");
}

std::vector<std::string> Explainer::describe(const Cause &C) {
  std::vector<std::string> Steps;
  if (C.K == Cause::Kind::HiddenArgument) {
    std::vector<std::string> &Known = HiddenReads[&C];
    if (Known.empty())
      Known = describeHiddenRead(C);
    Steps = Known;
  } else if (C.At) {
    Steps = {describeStep(*C.At, describeAction(C))};
  } else {
    Steps = {quoteName(*G.getNodes()[C.Node].F) + " " + describeAction(C)};
  }
  if (!C.Record.empty())
    Steps.push_back("record: " + C.Record.str());
  return Steps;
}

std::vector<std::string> Explainer::explain(unsigned Node, unsigned Topic) {
  const std::vector<Hop> &Hops = getHops(Topic);
  std::vector<std::string> Steps;
  for (; Hops[Node].Distance && Steps.size() != MaxCallsShown;
       Node = Hops[Node].Callee)
    Steps.push_back(describeCall(Hops[Node].Edge, Hops[Node].Callee));
  if (Hops[Node].Distance)
    Steps.push_back(formatv("... {} more calls", Hops[Node].Distance));
  if (Hops[Node].End)
    append_range(Steps, describe(*Hops[Node].End));
  return Steps;
}

std::vector<std::string> Explainer::explainCall(unsigned Edge, unsigned Topic) {
  unsigned Callee = G.getGraph().getTarget(Edge);
  if (!G.getNodes()[Callee].F)
    Callee = getHops(Topic)[Callee].Callee;
  std::vector<std::string> Steps = {describeCall(Edge, Callee)};
  append_range(Steps, explain(Callee, Topic));
  return Steps;
}

std::vector<Explainer::Reason> Explainer::explainInputs(unsigned Node,
                                                        InputMask Mask) {
  SmallMapVector<std::pair<const Cause *, unsigned>, InputMask, 4> Groups;
  for (Mask &= G.getAllInputs(); Mask; Mask &= Mask - 1) {
    const Hop &First = getHops(countr_zero(Mask))[Node];
    Groups[{First.End, First.Edge}] |= Mask & -Mask;
  }

  std::vector<Reason> Reasons;
  for (InputMask Inputs : make_second_range(Groups)) {
    SmallVector<StringRef> Names;
    for (auto [Bit, Attribute] : enumerate(G.getTable().InputAttributes))
      if (Inputs >> Bit & 1)
        Names.push_back(getInputName(Attribute));
    Reasons.push_back({Inputs == G.getAllInputs() && Names.size() > 1
                           ? "every input"
                           : join(Names, ", "),
                       explain(Node, countr_zero(Inputs))});
  }
  return Reasons;
}
