/* Runs families.cl on the files `floats`, `doubles` and `halves`, over the files `stored` and
   `loaded`: through OpenCL if WITH_OPENCL is defined, and otherwise through halfrt_cl.h. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUFFERS = 5, LIMIT = 1 << 24 };
static const char *const names[] = {"floats", "doubles", "halves", "stored", "loaded", "families.cl"};
static void *buffers[BUFFERS + 1];
static size_t sizes[BUFFERS + 1];

#ifdef WITH_OPENCL
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

static void run(size_t items)
{
    cl_platform_id platform;
    cl_device_id device;
    assert(!clGetPlatformIDs(1, &platform, NULL));
    assert(!clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL));
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, (const char **)&buffers[BUFFERS], NULL, NULL);
    assert(!clBuildProgram(program, 1, &device, "-w", NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "families", NULL);
    cl_mem memory[BUFFERS];
    for (int i = 0; i < BUFFERS; i++) {
        memory[i] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizes[i], buffers[i], NULL);
        assert(!clSetKernelArg(kernel, i, sizeof(cl_mem), &memory[i]));
    }
    assert(!clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, &(size_t){1}, 0, NULL, NULL));
    for (int i = 0; i < BUFFERS; i++)
        assert(!clEnqueueReadBuffer(queue, memory[i], CL_TRUE, 0, sizes[i], buffers[i], 0, NULL, NULL));
}
#else
#include <halfrt_cl.h>

typedef uint16_t half;
static size_t item, item_count;
#define kernel static
#define global
#define get_global_id(dimension) item
#define get_global_size(dimension) item_count
#include "families.cl"

static void run(size_t items)
{
    for (item_count = items; item < items; item++)
        families((float *)buffers[0], (double *)buffers[1], (half *)buffers[2], (half *)buffers[3],
                 (float *)buffers[4]);
}
#endif

int main(void)
{
    for (int i = 0; i <= BUFFERS; i++) {
        buffers[i] = calloc(LIMIT, 1);
        sizes[i] = fread(buffers[i], 1, LIMIT - 1, fopen(names[i], "rb"));
    }
    run(sizes[0] / sizeof(float) / 16);
    for (int i = 3; i < BUFFERS; i++)
        assert(fwrite(buffers[i], 1, sizes[i], fopen(names[i], "wb")) == sizes[i]);
}
