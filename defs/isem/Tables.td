//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Questions about intrinsics that need no C++ in the generator. Each table gets
// a query, a field in the JSON and a section of the reference.
//
//===----------------------------------------------------------------------===//

class FactTable<string name, string query, string description,
                list<string> answers = [], string default = "",
                bit perOperand = false, bit conditional = false,
                bit requiredIfImpure = false> : Statement {
  // In snake case. It names the field in the JSON.
  string Name = name;
  // The generated function. If this is empty there is none.
  string Query = query;
  string Description = description;
  // In snake case, the most cautious first. A table with none is a flag.
  list<string> Answers = answers;
  // The answer where no entry holds. If this is empty it is the first, or
  // false.
  string Default = default;
  // The question is asked of each operand. Such a table is a flag.
  bit PerOperand = perOperand;
  // Entries may have conditions, so the query takes a call and a subtarget.
  bit Conditional = conditional;
  // The default is not for a result of the target's that may depend on more
  // than the operands. With no entry, it gets the first answer and a warning.
  bit RequiredIfImpure = requiredIfImpure;
  // For a plain flag. Where LLVM has a property of this name, the corrections
  // give it to each intrinsic in the table, and take it from each NotInTable.
  string Property = "";
  // For a plain flag that is about the instructions that a call selects. Each
  // InTable lists them, and the query takes the name of an instruction.
  bit OfInstructions = false;
}

// An intrinsic may have several entries, unless two that differ can hold at
// once. A fork's entries for an intrinsic or operand replace all of the
// project's. Only a table of operands takes an index, and only a conditional
// one a condition.
class TableAnswer<FactTable table, string answer, AttrIndex index = FnIndex,
                  dag when = (all)> : FactAt<index> {
  FactTable Table = table;
  string Answer = answer;
  dag When = when;
  // Each stands for all instructions whose names contain it.
  list<string> Opcodes = [];
}

class InTable<FactTable table, AttrIndex index = FnIndex, dag when = (all),
              list<string> opcodes = []>
    : TableAnswer<table, "true", index, when> {
  let Opcodes = opcodes;
}

class NotInTable<FactTable table, AttrIndex index = FnIndex, dag when = (all)>
    : TableAnswer<table, "false", index, when>;
