// The twin of interpreter.cs.
#include <stdio.h>
#include <stdlib.h>

enum { PUSH, LOAD, STORE, ADD, MULTIPLY, AND, HALVE, JUMP, JUMP_IF_ZERO, HALT };

static void run(const int *code, long *stack, long *variables) {
    int at = 0, top = -1;
    for (;;) {
        switch (code[at++]) {
        case PUSH: stack[++top] = code[at++]; break;
        case LOAD: stack[++top] = variables[code[at++]]; break;
        case STORE: variables[code[at++]] = stack[top--]; break;
        case ADD: top--; stack[top] += stack[top + 1]; break;
        case MULTIPLY: top--; stack[top] *= stack[top + 1]; break;
        case AND: top--; stack[top] &= stack[top + 1]; break;
        case HALVE: stack[top] >>= 1; break;
        case JUMP: at = code[at]; break;
        case JUMP_IF_ZERO: at = stack[top--] == 0 ? code[at] : at + 1; break;
        default: return;
        }
    }
}

int code[] = {
    LOAD, 0, PUSH, -1, ADD, JUMP_IF_ZERO, 40,
    LOAD, 1, PUSH, 1, ADD, STORE, 1,
    LOAD, 0, PUSH, 1, AND, JUMP_IF_ZERO, 33,
    LOAD, 0, PUSH, 3, MULTIPLY, PUSH, 1, ADD, STORE, 0, JUMP, 0,
    LOAD, 0, HALVE, STORE, 0, JUMP, 0,
    HALT,
};

int main(void) {
    long *stack = calloc(16, sizeof *stack);
    long *variables = calloc(2, sizeof *variables);
    for (int start = 1; start < 120000; start++) {
        variables[0] = start;
        run(code, stack, variables);
    }
    printf("%ld\n", variables[1]);
}
