//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Carries a snapshot from a reader to the process that started it.
///
//===----------------------------------------------------------------------===//

#include "Snapshot.h"

using namespace llvm;
using namespace llvm::isem;

// The JSON library finds these through the namespace of their argument.
namespace llvm::isem::query {

static json::Value toJSON(const Place &X) {
  return json::Object{{"file", X.File}, {"line", X.Line}};
}

static bool fromJSON(const json::Value &Value, Place &X, json::Path P) {
  json::ObjectMapper O(Value, P);
  return O && O.map("file", X.File) && O.map("line", X.Line);
}

static json::Value toJSON(const Remark &X) {
  return json::Object{{"where", X.Where}, {"text", X.Text}};
}

static bool fromJSON(const json::Value &Value, Remark &X, json::Path P) {
  json::ObjectMapper O(Value, P);
  return O && O.map("where", X.Where) && O.map("text", X.Text);
}

static json::Value toJSON(const Claim &X) {
  return json::Object{
      {"stated", X.Stated}, {"property", X.Property}, {"present", X.IsPresent}};
}

static bool fromJSON(const json::Value &Value, Claim &X, json::Path P) {
  json::ObjectMapper O(Value, P);
  return O && O.map("stated", X.Stated) && O.map("property", X.Property) &&
         O.map("present", X.IsPresent);
}

static json::Value toJSON(const Entry &X) {
  return json::Object{{"record", X.Record},
                      {"prefix", X.Prefix},
                      {"signature", X.Signature},
                      {"where", X.Where},
                      {"properties", X.Properties},
                      {"own", X.IsOwn},
                      {"may_read_input", X.MayReadInput},
                      {"impure", X.IsImpure},
                      {"questions", X.Questions},
                      {"claims", X.Claims},
                      {"described", X.IsDescribed},
                      {"named_at", X.NamedAt},
                      {"tied_to_signature", X.TiedToSignature}};
}

static bool fromJSON(const json::Value &Value, Entry &X, json::Path P) {
  json::ObjectMapper O(Value, P);
  return O && O.map("record", X.Record) && O.map("prefix", X.Prefix) &&
         O.map("signature", X.Signature) && O.map("where", X.Where) &&
         O.map("properties", X.Properties) && O.map("own", X.IsOwn) &&
         O.map("may_read_input", X.MayReadInput) &&
         O.map("impure", X.IsImpure) && O.map("questions", X.Questions) &&
         O.map("claims", X.Claims) && O.map("described", X.IsDescribed) &&
         O.map("named_at", X.NamedAt) &&
         O.map("tied_to_signature", X.TiedToSignature);
}

} // namespace llvm::isem::query

json::Value query::toJSON(const Snapshot &X) {
  json::Object Intrinsics;
  for (const auto &[Name, Each] : X.Intrinsics)
    Intrinsics[Name] = Each;
  return json::Object{{"version", X.Version},
                      {"intrinsics", std::move(Intrinsics)},
                      {"has_inputs", X.HasInputs},
                      {"required_tables", X.RequiredTables},
                      {"complaints", X.Complaints}};
}

bool query::fromJSON(const json::Value &Value, Snapshot &X, json::Path P) {
  json::ObjectMapper O(Value, P);
  return O && O.map("version", X.Version) &&
         O.map("intrinsics", X.Intrinsics) &&
         O.map("has_inputs", X.HasInputs) &&
         O.map("required_tables", X.RequiredTables) &&
         O.map("complaints", X.Complaints);
}
