//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A directed graph of numbered nodes and edges. Its users keep their own data
/// in arrays beside it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_DIGRAPH_H
#define ISEM_LIB_INPUTS_DIGRAPH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace llvm::isem {

class Digraph {
public:
  /// Edges are numbered in the order in which they are added.
  void addEdge(unsigned From, unsigned To) {
    Sources.push_back(From);
    Targets.push_back(To);
  }

  /// Call after the last edge, and before any query on nodes.
  void finish(unsigned NumNodes);

  unsigned getSource(unsigned Edge) const { return Sources[Edge]; }
  unsigned getTarget(unsigned Edge) const { return Targets[Edge]; }
  ArrayRef<unsigned> getOutEdges(unsigned Node) const { return Out.of(Node); }
  ArrayRef<unsigned> getInEdges(unsigned Node) const { return In.of(Node); }

  /// Visits each strongly connected component after all that it reaches. Does
  /// not recurse.
  void forEachSCC(function_ref<void(ArrayRef<unsigned>)> Visit) const;

private:
  /// The edges, sorted by one of their ends.
  struct Index {
    std::vector<unsigned> Starts, Edges;

    void build(ArrayRef<unsigned> Ends, unsigned NumNodes);
    ArrayRef<unsigned> of(unsigned Node) const {
      return ArrayRef(Edges).slice(Starts[Node],
                                   Starts[Node + 1] - Starts[Node]);
    }
  };

  std::vector<unsigned> Sources, Targets;
  Index Out, In;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_DIGRAPH_H
