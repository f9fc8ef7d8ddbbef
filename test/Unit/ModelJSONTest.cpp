//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the model's JSON and writes it again.
///
//===----------------------------------------------------------------------===//

#include "Export/Export.h"
#include "Export/JSONReader.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::isem;

static ExitOnError Check;

static std::string load(const Twine &Path) {
  return Check(errorOrToExpected(MemoryBuffer::getFile(Path)))
      ->getBuffer()
      .str();
}

static std::string loadCurrent(StringRef Target) {
  return load(ISEM_GENERATED_DIR "/ISem" + Target + "Generated/" + Target +
              ".json");
}

static std::string loadRelease(StringRef Name) {
  return load(ISEM_TEST_DIR "/Compatibility/Inputs/" + Name + "/AMDGPU.json");
}

static std::string rewrite(StringRef Text) {
  StoredModel M;
  Check(M.read(Text, "m.json"));
  std::string Again;
  raw_string_ostream OS(Again);
  emitJSON(M, OS);
  return Again;
}

/// Expects \p New to be \p Old, perhaps with more fields.
static void expectKept(const json::Value &Old, const json::Value *New,
                       const std::string &Path) {
  ASSERT_TRUE(New && New->kind() == Old.kind()) << Path;
  if (const json::Object *Fields = Old.getAsObject()) {
    for (const auto &[Key, Field] : *Fields)
      expectKept(Field, New->getAsObject()->get(Key), Path + "." + Key.str());
  } else if (const json::Array *Items = Old.getAsArray()) {
    ASSERT_EQ(Items->size(), New->getAsArray()->size()) << Path;
    for (auto [I, Item] : enumerate(*Items))
      expectKept(Item, &(*New->getAsArray())[I],
                 Path + "." + std::to_string(I));
  } else {
    EXPECT_TRUE(Old == *New) << Path;
  }
}

TEST(ModelJSONTest, ReadingAndWritingChangesNothing) {
  for (StringRef Target : {"AMDGPU", "DirectX"}) {
    std::string Text = loadCurrent(Target);
    std::string Again = rewrite(Text);
    size_t Same = llvm::mismatch(Text, Again).first - Text.begin();
    EXPECT_EQ(Text.substr(Same, 200), Again.substr(Same, 200)) << Target.str();
  }
}

TEST(ModelJSONTest, AFactKnowsWhatItsTextNames) {
  unsigned Lacks = 0, Reads = 0;
  for (StringRef Target : {"AMDGPU", "DirectX"}) {
    StoredModel M;
    Check(M.read(loadCurrent(Target), "m.json"));
    for (const IntrinsicInfo &I : M.Intrinsics)
      for (const Fact &F : I.Facts)
        if (F.K == Fact::Kind::Lacks) {
          ++Lacks;
          ASSERT_NE(F.About, Property::Other) << I.Name;
          EXPECT_EQ(F.Spelling,
                    "Lacks<" + Property::get(F.About).spell() + ">");
        } else if (F.K == Fact::Kind::Reads) {
          ++Reads;
          EXPECT_EQ(F.Spelling,
                    "Reads<" + M.Needs.Inputs[F.ReadInput].Name + ">");
        }
  }
  EXPECT_TRUE(Lacks && Reads);
}

TEST(ModelJSONTest, OldJSONOpensWhole) {
  for (StringRef Release : {"0.1.0", "a0f92e9"}) {
    std::string Text = loadRelease(Release);
    json::Value Again = Check(json::parse(rewrite(Text)));
    expectKept(Check(json::parse(Text)), &Again, Release.str());
  }
}

TEST(ModelJSONTest, AFaultHasItsFileAndPlace) {
  // Each replaces the first occurrence of a text.
  const std::array<StringRef, 3> Cases[] = {
      {R"("format_version":1)", R"("format_version":2)",
       "expected format version 1 at model.format_version"},
      {R"("target":)", R"("other":)", "missing value at model.target"},
      {R"("versions":[4,5,6])", R"("versions":[])",
       "expected a version at model.code_object.versions"},
      {R"("versions":[4,5,6])", R"("versions":[4,"5"])",
       "at model.code_object.versions[1]"},
      {R"("casts":[)", R"("casts":[3,)", "expected object at model.casts[0]"},
      {R"("recipes":)", R"("recipes":0,"x":)",
       "expected array at model.audit.recipes"},
      {R"("implies":[])", R"("implies":["Q"])",
       "unknown name at model.inputs[0].implies"},
      {R"("when":{)", R"("when":{"none":[{}]},"x":{)",
       "expected a condition at model.register_budget.when.none[0]"},
      {R"("memory":")", R"("memory":"all)",
       "at model.intrinsics[0].inherited.memory"},
      {R"("table":")", R"("table":"x)",
       "unknown name at model.intrinsics[0].table_facts[0].table"},
      {R"("answer":")", R"("answer":"x)",
       "unknown answer at model.intrinsics[0].table_facts["},
      {R"("members":[")", R"("members":["x)", "unknown name at model.folds["},
      {R"("test":")", R"("test":"x)",
       "unknown name at model.instructions[0].tests[0].test"},
      {R"("intrinsics":[")", R"("intrinsics":["[",")",
       "expected a glob at model.audit.harmless_effects[0].intrinsics"}};
  for (auto [From, To, Fault] : Cases) {
    std::string Text = loadRelease("a0f92e9");
    ASSERT_NE(Text.find(From), std::string::npos) << From.str();
    Text.replace(Text.find(From), From.size(), To);
    std::string Message = toString(StoredModel().read(Text, "m.json"));
    EXPECT_TRUE(StringRef(Message).starts_with("'m.json': ") &&
                StringRef(Message).contains(Fault))
        << To.str() << " gives " << Message;
  }
}
