/* Runs the conformance program, built to keep the stack aligned to only 4 bytes, from each of the
 * four places within 16. So every call meets every alignment. Link with --wrap=main.
 */
int __real_main(int argc, char **argv);

int __wrap_main(int argc, char **argv)
{
    int offset, failed = 0;

    for (offset = 0; offset < 16; offset += 4) {
        int result = argc;
        char **arguments = argv;
        int below = offset;

        __asm__ volatile("mov %%esp, %%esi; and $-16, %%esp; sub %%ecx, %%esp;"
                         "push %%edx; push %%eax; call __real_main; mov %%esi, %%esp"
                         : "+a"(result), "+d"(arguments), "+c"(below)
                         :
                         : "esi", "memory", "cc");
        failed |= result;
    }
    return failed;
}
