//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Visits values after those that they depend on, and a cycle all at once.
///
//===----------------------------------------------------------------------===//

#include "Components.h"
#include "llvm/ADT/SCCIterator.h"
#include <deque>

using namespace llvm;
using namespace llvm::isem;

namespace {

struct Node {
  Value *V;
  SmallVector<Node *, 2> Inputs;
};

struct NodeTraits {
  using NodeRef = Node *;
  using ChildIteratorType = Node **;

  // NOLINTBEGIN(readability-identifier-naming): GraphTraits names these.
  static Node *getEntryNode(Node *N) { return N; }
  static Node **child_begin(Node *N) { return N->Inputs.begin(); }
  static Node **child_end(Node *N) { return N->Inputs.end(); }
  // NOLINTEND(readability-identifier-naming)
};

} // namespace

void isem::forEachComponent(ArrayRef<Value *> Starts,
                            function_ref<ValueInputs(Value &)> GetInputs,
                            function_ref<void(ArrayRef<Value *>, bool)> Visit) {
  // The first node stands for no value, and depends on all of Starts.
  std::deque<Node> Nodes(1);
  DenseMap<Value *, Node *> NodeOf;
  for (size_t Next = 0; Next != Nodes.size(); ++Next)
    for (Value *Input :
         Next ? GetInputs(*Nodes[Next].V) : ValueInputs(Starts)) {
      Node *&Known = NodeOf[Input];
      if (!Known)
        Known = &Nodes.emplace_back(Node{Input, {}});
      Nodes[Next].Inputs.push_back(Known);
    }

  for (auto It = scc_iterator<Node *, NodeTraits>::begin(&Nodes.front());
       (*It).front()->V; ++It) {
    SmallVector<Value *> Members;
    for (const Node *Member : *It)
      Members.push_back(Member->V);
    Visit(Members, It.hasCycle());
  }
}
