//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-json and -gen-all, which both print the model as JSON.
///
//===----------------------------------------------------------------------===//

#include "Driver/Actions.h"
#include "Output/JSONEmitter.h"

using namespace llvm;
using namespace llvm::isem;

static void emitJSON(const Model &M, raw_ostream &OS) {
  json::OStream J(OS);
  JSONEmitter(M, J).emit();
  OS << '\n';
}

static const Action JSON("gen-json", emitJSON, "The resolved model");
static const Action
    All("gen-all", emitJSON,
        "The JSON in -o <Target>.json, and the other files beside it");
