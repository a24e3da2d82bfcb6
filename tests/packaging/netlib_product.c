/* A C program on the installed cblas.h and libblas.so.3. */
#include <cblas.h>

int main(void) {
  const float a[] = {1, 2, 3, 4, 5, 6}, b[] = {7, 8, 9, 10, 11, 12};
  float c[4];
  cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 2, 2, 3, 1, a, 3, b, 2, 0, c, 2);
  return !(c[0] == 58 && c[1] == 64 && c[2] == 139 && c[3] == 154);
}
