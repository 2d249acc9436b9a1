#include <stdio.h>

int main(void)
{
    int first, second;
    scanf("%d %d", &first, &second);
    printf("%.1f\n", (first + second) / 2.0);
    return 0;
}
