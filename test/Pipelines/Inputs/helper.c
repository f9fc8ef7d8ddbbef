__attribute__((noinline)) int helper(int n) { return n + __builtin_amdgcn_workitem_id_y(); }
