# Installs what the other jobs need.
source .ci/common.sh

python3 -m venv "$tools/python"
pip install --quiet ruff==0.14.0 mypy==1.18.2 numpy==2.3.3
