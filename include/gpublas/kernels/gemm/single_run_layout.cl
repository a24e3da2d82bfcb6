#ifdef __cplusplus
R"CL(";
#endif
// For kernels that store their sums a run at a time.

#define STORE_RUNS 1
#define STORE_COLUMNS 1
#define STORE_ROW(i) 0
#define STORE_COLUMN(j) 0
#if 0  // )CL"
#endif
