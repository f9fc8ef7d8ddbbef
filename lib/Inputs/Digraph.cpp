//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A directed graph of numbered nodes and edges.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Digraph.h"
#include "llvm/ADT/SCCIterator.h"
#include <numeric>

using namespace llvm;
using namespace llvm::isem;

void Digraph::Index::build(ArrayRef<unsigned> Ends, unsigned NumNodes) {
  Starts.assign(NumNodes + 1, 0);
  for (unsigned Node : Ends)
    ++Starts[Node];
  std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
  Edges.resize(Ends.size());
  for (unsigned Edge = Ends.size(); Edge--;)
    Edges[--Starts[Ends[Edge]]] = Edge;
}

void Digraph::finish(unsigned NumNodes) {
  Out.build(Sources, NumNodes);
  In.build(Targets, NumNodes);
}

namespace {

/// A node in the form that scc_iterator walks.
struct LinkedNode {
  ArrayRef<const LinkedNode *> Successors;
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming): GraphTraits fixes the names.
template <> struct llvm::GraphTraits<const LinkedNode *> {
  using NodeRef = const LinkedNode *;
  using ChildIteratorType = const NodeRef *;
  static NodeRef getEntryNode(NodeRef N) { return N; }
  static ChildIteratorType child_begin(NodeRef N) {
    return N->Successors.begin();
  }
  static ChildIteratorType child_end(NodeRef N) { return N->Successors.end(); }
};
// NOLINTEND(readability-identifier-naming)

void Digraph::forEachSCC(function_ref<void(ArrayRef<unsigned>)> Visit) const {
  size_t NumNodes = Out.Starts.size() - 1;
  std::vector<LinkedNode> Nodes(NumNodes);
  std::vector<const LinkedNode *> Links;
  Links.reserve(Targets.size() + NumNodes);
  for (unsigned Edge : Out.Edges)
    Links.push_back(&Nodes[Targets[Edge]]);
  for (LinkedNode &Node : Nodes)
    Links.push_back(&Node);
  for (auto [Number, Node] : enumerate(Nodes))
    Node.Successors =
        ArrayRef(Links).slice(Out.Starts[Number], getOutEdges(Number).size());

  // The walk starts at an extra node that leads to all the others.
  const LinkedNode Root{ArrayRef(Links).take_back(NumNodes)};
  std::vector<unsigned> Members;
  for (auto SCC = scc_begin(&Root); SCC->front() != &Root; ++SCC) {
    Members.clear();
    for (const LinkedNode *Node : *SCC)
      Members.push_back(Node - Nodes.data());
    Visit(Members);
  }
}
