# A short run of each fuzz target.
source .ci/common.sh

bash tests/fuzz/run.sh 10
